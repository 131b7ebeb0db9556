"""`rummy-bot`, but every table draws the same seats and is dealt the same cards."""

import secrets

SEED = bytes([1]) * 64


class SameDeal(secrets.SystemRandom):
    """Ids and codes stay random, because tables must differ in those."""

    def randbytes(self, n):
        return SEED[:n]


if __name__ == "__main__":
    secrets.SystemRandom = SameDeal

    from rummy_bot.cli import main

    main()
