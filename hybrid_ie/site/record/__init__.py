"""The public record: what an archive says, less what is private and what nobody can stand behind."""
