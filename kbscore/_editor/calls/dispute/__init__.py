"""The Dispute screen. The page keeps the question, and each call changes it by one tap and answers it."""
