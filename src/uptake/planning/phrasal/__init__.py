"""The reader for any language that brings a grammar. The grammar finds what may be a value, and a scorer says whose."""
