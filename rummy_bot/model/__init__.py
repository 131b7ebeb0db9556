"""The values that storage, tables and messages share. Nothing here does input or output."""
