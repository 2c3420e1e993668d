#version 320 es
precision mediump float;
precision mediump int;
layout(constant_id = 0) const int TAPS = 4;
layout(binding = 0) uniform lowp sampler2D source;
layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 colour;
float weigh(float x, inout int count) { return x * float(++count); }
void main() {
  float weights[TAPS * 2];
  vec4 sum = vec4(0.0);
  int count = 0;
  for (int i = 0; i < TAPS + 1; i++) {
    weights[i] = uv.x > 0.5 && count < 3 ? weigh(0.25, count) : 1.0;
    if (weights[i] > uv.y) break;
    sum += texture(source, uv) * weights[i];
  }
  colour = sum;
}
