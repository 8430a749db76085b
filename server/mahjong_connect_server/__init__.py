"""The mahjong-connect command: serve the built game on this computer."""
