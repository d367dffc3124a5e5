"""Reads test cases on standard input, and prints what the listing makes of each."""
import csv
import sys

from collide import Ball, collide

for row in list(csv.reader(sys.stdin))[1:]:
    numbers = [float(cell) for cell in row[1:]]
    a, b = Ball(*numbers[1:8]), Ball(*numbers[8:15])
    collide(a, b, numbers[0])
    print(a.x, a.y, a.vx, a.vy, b.x, b.y, b.vx, b.vy)
