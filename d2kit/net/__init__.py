"""Playing over a network. It carries commands and snapshots, and knows no game's rules."""
