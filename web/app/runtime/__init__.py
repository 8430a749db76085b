"""The one part that acts: it runs commands, carries out their answers, keeps the clock and saves."""
