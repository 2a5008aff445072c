"""The speed benchmark, and the seeded player that generates games for it, the examples and the tests."""
