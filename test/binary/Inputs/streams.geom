#version 460
layout(triangles_adjacency, invocations = 2) in;
layout(points, max_vertices = 8) out;
layout(location = 0, stream = 1) out vec4 second;
void main() {
  for (int i = 0; i < gl_in.length(); i++) {
    gl_Position = gl_in[i].gl_Position;
    gl_ViewportIndex = gl_InvocationID;
    gl_PrimitiveID = gl_PrimitiveIDIn;
    EmitVertex();
  }
  EndPrimitive();
  second = gl_in[0].gl_Position;
  EmitStreamVertex(1);
  EndStreamPrimitive(1);
}
