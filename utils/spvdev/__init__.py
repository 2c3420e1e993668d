"""What the commands of utils and the tests share."""
