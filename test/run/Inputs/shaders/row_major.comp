#version 450
layout(binding = 0, row_major) buffer Both { mat2 given; mat3x2 found[]; };
void main() {
  found[0] = mat3x2(given[1], given[0], vec2(found.length()));
  found[0][2][1] = given[0][1];
}
