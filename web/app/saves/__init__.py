"""What is kept between visits, and in what form. docs/storage.md describes the format."""
