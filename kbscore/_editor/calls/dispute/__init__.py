"""The Dispute screen. The page sends every gesture of a question, and the call answers what they add up to."""
