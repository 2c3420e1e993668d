#version 460
#extension GL_EXT_ray_tracing : require
#extension GL_EXT_ray_tracing_position_fetch : require
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_buffer_reference_uvec2 : require
#extension GL_EXT_scalar_block_layout : require
layout(buffer_reference) buffer Node;
struct Vertex { vec3 position; vec2 uv; };
layout(buffer_reference, scalar, buffer_reference_align = 4) buffer Node { Node next; Vertex vertices[3]; };
layout(push_constant) uniform Roots { uvec2 root; };
layout(location = 0) rayPayloadInEXT vec3 colour;
hitAttributeEXT vec2 weights;
Vertex last(Node node, inout Node path[2]) {
  while (uvec2(node.next) != uvec2(0)) node = node.next;
  path[1] = node + 1;
  return node.vertices[gl_PrimitiveID];
}
void main() {
  Node path[2];
  colour = gl_ObjectToWorldEXT * vec4(last(Node(root), path).position, weights.x);
  colour += gl_HitTriangleVertexPositionsEXT[1] * path[1].vertices[0].uv.x;
}
