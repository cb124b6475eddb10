"""Trains, fine-tunes and exports the translation models that Dịch ships."""
