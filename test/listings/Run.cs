// Reads test cases on standard input, and prints what the listing makes of each.
using System;
using System.Globalization;
using System.Linq;

static class Run {
  static Ball BallAt(double[] n, int i) {
    return new Ball {
      X = n[i], Y = n[i + 1], Vx = n[i + 2], Vy = n[i + 3],
      Mass = n[i + 4], Radius = n[i + 5], Pinned = n[i + 6] == 1,
    };
  }

  static void Main() {
    var plain = CultureInfo.InvariantCulture;
    foreach (var line in Console.In.ReadToEnd().Trim().Split('\n').Skip(1)) {
      var numbers = line.Split(',').Skip(1).Select(cell => double.Parse(cell, plain)).ToArray();
      Ball a = BallAt(numbers, 1), b = BallAt(numbers, 8);
      Collisions.Collide(a, b, numbers[0]);
      var after = new[] { a.X, a.Y, a.Vx, a.Vy, b.X, b.Y, b.Vx, b.Vy };
      Console.WriteLine(string.Join(" ", after.Select(value => value.ToString("G17", plain))));
    }
  }
}
