"""Readers that turn Tiled, Aseprite and Moving AI files into plain typed data."""
