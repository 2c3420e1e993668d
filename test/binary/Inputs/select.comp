#version 450
layout(local_size_x = 1) in;
struct P {
  vec2 a;
  float b[2];
};
layout(binding = 0) buffer Data {
  P p[4];
  mat2 m;
  int k;
};
void main() {
  P x = p[0], y = p[1];
  mat2 n = m;
  bool c = k > 0;
  p[2] = c ? x : y;
  m = c ? n : mat2(2);
  vec2 u = x.a, v = y.a;
  p[3].a = c ? u : v;
  float z[2];
  z[k] = 1;
  p[3].b = z;
}
