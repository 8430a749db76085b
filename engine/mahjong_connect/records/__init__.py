"""What finished games add up to. Every part merges with another device's, in any order and however often."""
