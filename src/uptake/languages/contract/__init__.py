"""What a language's folder holds: each part is a module of that name, and each protocol lists what is used of it."""
