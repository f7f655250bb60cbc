"""Trading between players."""
