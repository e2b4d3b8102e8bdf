// Round-trips every hand: Berlekamp/Kleber, 124 cards. Cards 0-based, orders in lexicographic rank.
#include <stdio.h>
int PM[24][4];
static int dec(int *r, int Q, int *coin) {
  int k = 0, f[] = {6, 2, 1}, s = 0, t[4];
  for (int i = 0; i < 4; i++) {
    int lo = 0, c = 0;
    for (int j = 0; j < 4; j++) {
      lo += r[j] < r[i];
      c += j > i && r[j] < r[i];
    }
    t[lo] = r[i];
    if (i < 3)
      k += c * f[i];
    s += r[i];
  }
  *coin = k / Q;
  int h = 5 * (k % Q) + (5 - s % 5) % 5;
  for (int i = 0; i < 4; i++)
    h += t[i] <= h;
  return h;
}
void run(int D, int coins) {
  long n = 0, bad = 0;
  int c[5], Q = 24 / coins;
  for (c[0] = 0; c[0] < D; c[0]++)
    for (c[1] = c[0] + 1; c[1] < D; c[1]++)
      for (c[2] = c[1] + 1; c[2] < D; c[2]++)
        for (c[3] = c[2] + 1; c[3] < D; c[3]++)
          for (c[4] = c[3] + 1; c[4] < D; c[4]++)
            for (int z = 0; z < coins; z++) {
              int i = (c[0] + c[1] + c[2] + c[3] + c[4]) % 5, v[4], r[4], m = 0, y;
              for (int j = 0; j < 5; j++)
                if (j != i)
                  v[m++] = c[j];
              int q = (c[i] - i) / 5;
              if (q >= Q) {
                bad++;
                continue;
              }
              for (int j = 0; j < 4; j++)
                r[j] = v[PM[q + Q * z][j]];
              n++;
              bad += dec(r, Q, &y) != c[i] || y != z;
            }
  printf("{\"deck\":%d,\"coin_outcomes\":%d,\"cases\":%ld,\"failures\":%ld}\n", D, coins, n, bad);
}
int main() {
  int k = 0;
  for (int a = 0; a < 4; a++)
    for (int b = 0; b < 4; b++)
      for (int c = 0; c < 4; c++)
        if (a != b && a != c && b != c) {
          int *p = PM[k++];
          p[0] = a;
          p[1] = b;
          p[2] = c;
          p[3] = 6 - a - b - c;
        }
  run(124, 1);
}
