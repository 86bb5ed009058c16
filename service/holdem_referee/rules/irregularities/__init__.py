"""The dealer's errors: what each makes of the hand, and what the dealer does now."""
