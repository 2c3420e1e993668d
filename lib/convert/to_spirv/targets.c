/* What the option `target` stands for. A module declares only the capabilities that it uses. Narrow
 * types are left out, because emulating them works on every device. */
#include "convert/to_spirv/kernels.h"

const Attr *named_target_env(Context *ctx, Str name) {
  Ints vulkan =
      INTS(SpvCapabilityShader, SpvCapabilityInt64, SpvCapabilityFloat64, SpvCapabilityInt64Atomics,
           SpvCapabilityGroupNonUniformArithmetic, SpvCapabilityGroupNonUniformBallot,
           SpvCapabilityGroupNonUniformClustered, SpvCapabilityGroupNonUniformShuffle,
           SpvCapabilityGroupNonUniformShuffleRelative, SpvCapabilityGroupNonUniformVote);
  Ints opencl =
      INTS(SpvCapabilityKernel, SpvCapabilityAddresses, SpvCapabilityInt8, SpvCapabilityInt16,
           SpvCapabilityInt64, SpvCapabilityFloat64, SpvCapabilityVector16, SpvCapabilityGroups,
           SpvCapabilityGenericPointer, SpvCapabilityLinkage);
  SpvVersion version = str_is(name, "vulkan1.1")   ? SpvVersion1_3
                       : str_is(name, "vulkan1.2") ? SpvVersion1_5
                       : str_is(name, "vulkan1.3") ? SpvVersion1_6
                                                   : SpvVersion1_0;
  const Attr *vce =
      attr_vce(ctx, version, str_starts_with(name, "vulkan") ? vulkan : opencl, (Ints){0});
  return attr_target_env(vce, NULL, (Ints){0});
}
