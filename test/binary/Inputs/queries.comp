#version 460
#extension GL_EXT_ray_query : require
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) uniform accelerationStructureEXT scenes[];
layout(binding = 1) buffer Out { mat4x3 found; float distances[]; };
bool is_triangle(rayQueryEXT query) {
  return rayQueryGetIntersectionTypeEXT(query, false) == gl_RayQueryCandidateIntersectionTriangleEXT;
}
void main() {
  rayQueryEXT query;
  uint i = gl_GlobalInvocationID.x;
  rayQueryInitializeEXT(query, scenes[nonuniformEXT(i)], 0, 0xff, vec3(i), 0.01, vec3(0, 0, 1), 100);
  while (rayQueryProceedEXT(query)) {
    if (!is_triangle(query)) { rayQueryTerminateEXT(query); break; }
    rayQueryConfirmIntersectionEXT(query);
  }
  distances[i] = rayQueryGetIntersectionTEXT(query, true);
  found = rayQueryGetIntersectionObjectToWorldEXT(query, true);
}
