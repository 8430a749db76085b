"""Days, which begin at midnight UTC."""

import datetime

DAY_MILLIS = 86_400_000
EPOCH = datetime.date(1970, 1, 1)


def day_at(moment: int) -> datetime.date:
    return EPOCH + datetime.timedelta(moment // DAY_MILLIS)
