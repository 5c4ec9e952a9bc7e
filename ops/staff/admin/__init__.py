"""The admin pages. They show rows, and leave every change to the operations of /ops."""
