"""The site's files, from the public record."""
