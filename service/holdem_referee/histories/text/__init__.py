"""What the formats with one event a line share: cutting the text into hands, and reading each line by its phrase."""
