#version 450
#extension GL_EXT_buffer_reference : enable
#extension GL_EXT_buffer_reference_uvec2 : enable
#extension GL_EXT_shader_explicit_arithmetic_types : enable
#extension GL_EXT_scalar_block_layout : enable
layout(local_size_x = 1) in;
layout(buffer_reference) buffer Node;
layout(buffer_reference, std430) buffer Node {
  Node next;
  int16_t key;
  uint8_t tag;
  float16_t w;
};
layout(buffer_reference, std430) buffer Floats { float v[]; };
layout(push_constant) uniform Push {
  Node head;
  uint64_t out_address;
  uvec2 other;
}
push;
float weigh(Node n) { return float(n.w) * float(n.key + int16_t(-2)); }
void main() {
  float sum = 0;
  for (Node n = push.head; uint64_t(n) != 0; n = n.next) {
    if (n.tag == uint8_t(255)) break;
    sum += weigh(n);
  }
  Floats(push.out_address + 16).v[0] = sum;
  Floats(push.other).v[1] = sum;
}
