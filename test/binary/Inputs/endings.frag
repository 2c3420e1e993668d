#version 460
#extension GL_EXT_demote_to_helper_invocation : require
#extension GL_EXT_terminate_invocation : require
#extension GL_ARB_fragment_shader_interlock : require
#extension GL_EXT_fragment_shader_barycentric : require
#extension GL_EXT_fragment_shading_rate : require
#extension GL_EXT_shader_realtime_clock : require
#extension GL_EXT_debug_printf : require
#extension GL_AMD_shader_trinary_minmax : require
#extension GL_EXT_control_flow_attributes : require
layout(pixel_interlock_ordered, early_fragment_tests) in;
layout(binding = 0, r32ui) uniform coherent uimage2D heads;
layout(location = 0) pervertexEXT in float weights[];
layout(location = 0) out float value;
void stop() { terminateInvocation; }
void main() {
  beginInvocationInterlockARB();
  uint previous = imageAtomicExchange(heads, ivec2(gl_FragCoord), clockRealtime2x32EXT().x);
  endInvocationInterlockARB();
  value = mid3(weights[0], gl_BaryCoordEXT.y, float(gl_ShadingRateEXT));
  [[dependency_length(4)]] for (uint i = 0; i < previous; i++) {
    switch (i) {
    case 1: demote;
    case 2: if (helperInvocationEXT()) continue; break;
    case 3: discard;
    case 4: stop();
    }
    debugPrintfEXT("\"%u\" of %f\n", i, value);
  }
}
