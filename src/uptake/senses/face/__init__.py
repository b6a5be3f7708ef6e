"""Pictures in, the cues of one face out. This package needs the extra `vision`."""
