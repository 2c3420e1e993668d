#version 450
layout(local_size_x = 4) in;
layout(binding = 0) buffer Data { int v[]; }
data;
int find(int key) {
  for (int i = 0; i < 8; i++)
    for (int j = 0; j < i; j++) {
      if (data.v[j] == key) return j;
      if (j > 4) {
        if (key < 0)
          break;
        else
          continue;
      }
      key++;
    }
  while (true) {
    if (key > 100) return -1;
    key *= 3;
    if (key <= 0) break;
  }
  return key;
}
void main() {
  for (int k = 0; k < 3; k++) {
    int f = find(k);
    if (f < 0) continue;
    data.v[8 + k] += f;
  }
}
