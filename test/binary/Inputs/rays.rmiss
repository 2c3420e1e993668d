#version 460
#extension GL_EXT_ray_tracing : require
layout(location = 0) rayPayloadInEXT bool shadowed;
void main() { shadowed = gl_RayTmaxEXT < 1; }
