#version 460
layout(vertices = 3) out;
layout(location = 0) in vec3 normals[];
layout(location = 0) out vec3 passed[];
layout(location = 1) patch out float detail;
void main() {
  passed[gl_InvocationID] = normals[gl_InvocationID];
  gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
  barrier();
  if (gl_InvocationID != 0) return;
  detail = distance(passed[1], passed[2]);
  for (int i = 0; i < 3; i++) gl_TessLevelOuter[i] = detail;
  gl_TessLevelInner[0] = gl_PatchVerticesIn;
}
