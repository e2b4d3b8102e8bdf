// usage: bracelets n widths mode [print]   widths e.g. 23; mode: d = all window sums jointly
// distinct, c = one width, consecutive sums, s = each width separately canonical form: a[0]=1,
// a[1]<a[n-1]  (one per rotation+reflection class)
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
typedef unsigned long long u;
int n, W[6], nw, a[32], P[64], pr, lo = 0, hi = 63;
char mode;
u cnt;
typedef struct {
  u m[4];
} S;
static inline int add(S *s, int j, int v) {
  if (v < lo || v > hi)
    return 0;
  u *m = &s->m[mode == 's' ? j : 0];
  if (*m >> v & 1)
    return 0;
  *m |= 1ULL << v;
  return 1;
}
void go(int i, unsigned fr, S s) {
  if (i == n) {
    for (int j = 0; j < nw; j++)
      for (int k = 1; k < W[j]; k++)
        if (!add(&s, j, P[k] + P[n] - P[n - (W[j] - k)]))
          return;
    if (cnt++ < pr) {
      for (int k = 0; k < n; k++)
        printf("%d ", a[k]);
      puts("");
    }
    return;
  }
  if (i > 1 && !(fr >> (a[1] + 1)))
    return;
  for (unsigned f = fr; f; f &= f - 1) {
    int v = __builtin_ctz(f);
    a[i] = v;
    P[i + 1] = P[i] + v;
    S t = s;
    int ok = 1;
    for (int j = 0; j < nw && ok; j++)
      if (i + 1 >= W[j])
        ok = add(&t, j, P[i + 1] - P[i + 1 - W[j]]);
    if (ok)
      go(i + 1, fr & ~(1u << v), t);
  }
}
int main(int c, char **v) {
  n = atoi(v[1]);
  for (char *p = v[2]; *p; p++)
    W[nw++] = *p - '0';
  mode = v[3][0];
  pr = c > 4 ? atoi(v[4]) : 0;
  clock_t t = clock();
  int run = 1;
  if (mode == 'c') {
    int x = W[0] * (n + 1) - (n - 1);
    if (x % 2)
      run = 0;
    lo = x / 2;
    hi = lo + n - 1;
  } // total of sums is fixed
  S s = {{0}};
  a[0] = 1;
  P[1] = 1;
  for (int j = 0; j < nw; j++)
    if (W[j] == 1)
      add(&s, j, 1);
  if (run)
    go(1, ((1u << (n + 1)) - 1) & ~3u, s);
  printf("count %llu %.3f\n", cnt, (double)(clock() - t) / CLOCKS_PER_SEC);
}
