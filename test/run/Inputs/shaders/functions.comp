#version 450
layout(binding = 0) buffer Both { mat2 square; float number, whole, size; };
void main() {
  size = determinant(mat3(square));
  square = inverse(square);
  number = modf(number, whole);
}
