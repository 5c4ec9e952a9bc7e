"""What staff can do. Each action is one audited operation in `api`, which the admin calls too."""
