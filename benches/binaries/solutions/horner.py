import string

DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase + "+/"


def convert_numeral(num, base):
    value = 0
    for digit in num:
        value = value * base + DIGITS.index(digit)
    return value
