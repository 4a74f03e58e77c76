## What the playable board and the other controls say as they are used
