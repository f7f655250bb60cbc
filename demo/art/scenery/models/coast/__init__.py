"""The models of the fen, the shore and the sunken abbey."""
