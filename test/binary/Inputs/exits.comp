#version 450
layout(local_size_x = 8) in;
layout(binding = 0) buffer Data { int v[]; }
data;
void main() {
  int n = data.v[gl_GlobalInvocationID.x], sum = 0;
  for (int i = 0; i < 20 && sum<1000; i += n> 3 ? 2 : 1) {
    if (i == n) continue;
    if (i > 2) {
      if (sum > 50 + n) break;
      sum += 3;
    }
    switch (i & 3) {
    case 0:
      if (n == 5) break;
      sum += 1;
    case 1: sum *= 2; break;
    case 2:
      if (n != 7)
        continue;
      else
        return;
    default: sum -= 1;
    }
    sum += i;
  }
  do {
    sum--;
    if (sum % 7 == 0) break;
  } while (sum > 0 && n != sum);
  data.v[gl_GlobalInvocationID.x] = sum;
}
