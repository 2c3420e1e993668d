// RUN: spv-opt --split-input-file --verify-diagnostics %s

!texture = !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>
spirv.func @f(%texture: !texture) "None" {
  // expected-error @+1 {{if Dim is 1D, 2D, 3D, or Cube, it must also have either an MS of 1 or a Sampled of 0 or 2}}
  %0 = spirv.ImageQuerySize %texture : !texture -> vector<2xi32>
  spirv.Return
}

// -----

spirv.func @f(%subpass: !spirv.image<f32, SubpassData, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>) "None" {
  // expected-error @+1 {{the Dim operand of the image type must be 1D, 2D, 3D, Buffer, Cube, or Rect}}
  %0 = spirv.ImageQuerySize %subpass : !spirv.image<f32, SubpassData, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown> -> i32
  spirv.Return
}

// -----

!storage = !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>
spirv.func @f(%storage: !storage) "None" {
  // expected-error @+1 {{expected the result to have 2 component(s), but found 1 component(s)}}
  %0 = spirv.ImageQuerySize %storage : !storage -> i32
  spirv.Return
}

// -----

!texture = !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>
spirv.func @f(%u: vector<2xi32>, %texture: !texture) "None" {
  // expected-error @+1 {{failed to verify that the sampled operand of the underlying image must be SamplerUnknown or NoSampler}}
  %0 = spirv.ImageRead %texture, %u : !texture, vector<2xi32> -> vector<4xf32>
  spirv.Return
}

// -----

!storage = !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>
spirv.func @f(%u: vector<2xi32>, %storage: !storage) "None" {
  // expected-error @+1 {{failed to verify that the result component type must match the image sampled type}}
  %0 = spirv.ImageRead %storage, %u : !storage, vector<2xi32> -> i32
  spirv.Return
}

// -----

spirv.func @f(%x: f32, %u: vector<2xi32>, %subpass: !spirv.image<f32, SubpassData, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>) "None" {
  // expected-error @+1 {{failed to verify that the Dim operand of the underlying image must not be SubpassData}}
  spirv.ImageWrite %subpass, %u, %x : !spirv.image<f32, SubpassData, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>, vector<2xi32>, f32
  spirv.Return
}

// -----

spirv.func @f(%u: vector<2xi32>, %cube: !spirv.image<f32, Cube, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>) "None" {
  // expected-error @+1 {{failed to verify that the Dim operand of the underlying image must not be Cube}}
  %0 = spirv.ImageFetch %cube, %u : !spirv.image<f32, Cube, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>, vector<2xi32> -> vector<4xf32>
  spirv.Return
}

// -----

!storage = !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>
spirv.func @f(%u: vector<2xi32>, %storage: !storage) "None" {
  // expected-error @+1 {{failed to verify that the sampled operand of the underlying image must be NeedSampler}}
  %0 = spirv.ImageFetch %storage, %u : !storage, vector<2xi32> -> vector<4xf32>
  spirv.Return
}

// -----

!buffer = !spirv.sampled_image<!spirv.image<f32, Dim3D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
spirv.func @f(%x: f32, %v: vector<2xf32>, %buffer: !buffer) "None" {
  // expected-error @+1 {{failed to verify that the Dim operand of the underlying image must be Dim2D or Cube or Rect}}
  %0 = spirv.ImageDrefGather %buffer, %v, %x : !buffer, vector<2xf32>, f32 -> vector<4xf32>
  spirv.Return
}

// -----

!multi = !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, MultiSampled, NeedSampler, Unknown>>
spirv.func @f(%v: vector<2xf32>, %multi: !multi) "None" {
  // expected-error @+1 {{failed to verify that the MS operand of the underlying image type must be SingleSampled}}
  %0 = spirv.ImageSampleImplicitLod %multi, %v : !multi, vector<2xf32> -> vector<4xf32>
  spirv.Return
}

// -----

!sampled = !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
spirv.func @f(%x: f32, %v: vector<2xf32>, %sampled: !sampled) "None" {
  // expected-error @+1 {{failed to verify that type of 'result' matches image type of 'sampled_image'}}
  %0 = spirv.ImageSampleProjDrefImplicitLod %sampled, %v, %x : !sampled, vector<2xf32>, f32 -> i32
  spirv.Return
}

// -----

!rect = !spirv.sampled_image<!spirv.image<f32, Rect, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
spirv.func @f(%x: f32, %v: vector<2xf32>, %rect: !rect) "None" {
  // expected-error @+1 {{Bias must only be used with an image type that has a dim operand of 1D, 2D, 3D, or Cube}}
  %0 = spirv.ImageSampleImplicitLod %rect, %v ["Bias"], %x : !rect, vector<2xf32>, f32 -> vector<4xf32>
  spirv.Return
}

// -----

!sampled = !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
spirv.func @f(%x: f32, %v: vector<2xf32>, %sampled: !sampled) "None" {
  // expected-error @+1 {{the Image Operands should encode what operands follow, as per Image Operands}}
  %0 = spirv.ImageSampleImplicitLod %sampled, %v, %x : !sampled, vector<2xf32>, f32 -> vector<4xf32>
  spirv.Return
}

// -----

!sampled = !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
spirv.func @f(%v: vector<2xf32>, %sampled: !sampled) "None" {
  // expected-error @+1 {{Bias operand requires 1 argument}}
  %0 = spirv.ImageSampleImplicitLod %sampled, %v ["Bias"] : !sampled, vector<2xf32> -> vector<4xf32>
  spirv.Return
}

// -----

!sampled = !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
spirv.func @f(%i: i32, %v: vector<2xf32>, %sampled: !sampled) "None" {
  // expected-error @+1 {{Bias must be a floating-point type scalar}}
  %0 = spirv.ImageSampleImplicitLod %sampled, %v ["Bias"], %i : !sampled, vector<2xf32>, i32 -> vector<4xf32>
  spirv.Return
}

// -----

!sampled = !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
spirv.func @f(%x: f32, %y: f32, %v: vector<2xf32>, %sampled: !sampled) "None" {
  // expected-error @+1 {{too many image operand arguments have been provided}}
  %0 = spirv.ImageSampleImplicitLod %sampled, %v ["Bias"], %x, %y : !sampled, vector<2xf32>, f32, f32 -> vector<4xf32>
  spirv.Return
}

// -----

!sampled = !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
spirv.func @f(%x: f32, %v: vector<2xf32>, %sampled: !sampled) "None" {
  // expected-error @+1 {{Lod is only valid with explicit-lod and fetch instructions}}
  %0 = spirv.ImageSampleImplicitLod %sampled, %v ["Lod"], %x : !sampled, vector<2xf32>, f32 -> vector<4xf32>
  spirv.Return
}

// -----

!sampled = !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
spirv.func @f(%v: vector<2xf32>, %sampled: !sampled) "None" {
  // expected-error @+1 {{Grad is only valid with explicit-lod instructions}}
  %0 = spirv.ImageSampleImplicitLod %sampled, %v ["Grad"] : !sampled, vector<2xf32> -> vector<4xf32>
  spirv.Return
}

// -----

!sampled = !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
spirv.func @f(%v: vector<2xf32>, %sampled: !sampled) "None" {
  // expected-error @+1 {{invalid image_operands attribute specification: "Sharp"}}
  %0 = spirv.ImageSampleImplicitLod %sampled, %v ["Sharp"] : !sampled, vector<2xf32> -> vector<4xf32>
  spirv.Return
}

// -----

!sampled = !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
spirv.func @f(%v: vector<2xf32>, %sampled: !sampled) "None" {
  // expected-error @+1 {{failed to verify that either Lod or Grad image operands must be present}}
  %0 = spirv.ImageSampleExplicitLod %sampled, %v ["None"] : !sampled, vector<2xf32> -> vector<4xf32>
  spirv.Return
}

// -----

!sampled = !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
spirv.func @f(%v: vector<2xf32>, %sampled: !sampled) "None" {
  // expected-error @+1 {{Bias is only valid with implicit-lod instructions}}
  %0 = spirv.ImageSampleExplicitLod %sampled, %v ["Bias|Lod"] : !sampled, vector<2xf32> -> vector<4xf32>
  spirv.Return
}

// -----

!sampled = !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
spirv.func @f(%v: vector<2xf32>, %sampled: !sampled) "None" {
  // expected-error @+1 {{it is invalid to set both the Lod and Grad bits}}
  %0 = spirv.ImageSampleExplicitLod %sampled, %v ["Lod|Grad"] : !sampled, vector<2xf32> -> vector<4xf32>
  spirv.Return
}

// -----

!sampled = !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
spirv.func @f(%v: vector<2xf32>, %sampled: !sampled) "None" {
  // expected-error @+1 {{Lod operand requires 1 argument}}
  %0 = spirv.ImageSampleExplicitLod %sampled, %v ["Lod"] : !sampled, vector<2xf32> -> vector<4xf32>
  spirv.Return
}

// -----

!sampled = !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
spirv.func @f(%i: i32, %v: vector<2xf32>, %sampled: !sampled) "None" {
  // expected-error @+1 {{for sampling operations, Lod must be a floating-point type scalar}}
  %0 = spirv.ImageSampleExplicitLod %sampled, %v ["Lod"], %i : !sampled, vector<2xf32>, i32 -> vector<4xf32>
  spirv.Return
}

// -----

!sampled = !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
spirv.func @f(%v: vector<2xf32>, %sampled: !sampled) "None" {
  // expected-error @+1 {{Grad operand requires 2 arguments (scalars or vectors)}}
  %0 = spirv.ImageSampleExplicitLod %sampled, %v ["Grad"], %v : !sampled, vector<2xf32>, vector<2xf32> -> vector<4xf32>
  spirv.Return
}

// -----

!sampled = !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
spirv.func @f(%i: i32, %j: i32, %v: vector<2xf32>, %sampled: !sampled) "None" {
  // expected-error @+1 {{Grad arguments must be a scalar or vector of floating-point type}}
  %0 = spirv.ImageSampleExplicitLod %sampled, %v ["Grad"], %i, %j : !sampled, vector<2xf32>, i32, i32 -> vector<4xf32>
  spirv.Return
}

// -----

!sampled = !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
spirv.func @f(%x: f32, %y: f32, %v: vector<2xf32>, %sampled: !sampled) "None" {
  // expected-error @+1 {{number of components of each Grad argument must equal the number of components in coordinate, minus the array layer component, if present}}
  %0 = spirv.ImageSampleExplicitLod %sampled, %v ["Grad"], %x, %y : !sampled, vector<2xf32>, f32, f32 -> vector<4xf32>
  spirv.Return
}

// -----

!sampled = !spirv.sampled_image<!spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>>
spirv.func @f(%u: vector<2xi32>, %w: vector<2xi32>, %v: vector<2xf32>, %sampled: !sampled) "None" {
  // expected-error @+1 {{Grad arguments must be a vector of floating-point type}}
  %0 = spirv.ImageSampleExplicitLod %sampled, %v ["Grad"], %u, %w : !sampled, vector<2xf32>, vector<2xi32>, vector<2xi32> -> vector<4xf32>
  spirv.Return
}
