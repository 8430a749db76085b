"""What pointers and keys mean."""
