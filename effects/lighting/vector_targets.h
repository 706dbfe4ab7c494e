#pragma once

// The kernels use operators on vectors and keep them in structs, which the scalable Arm and RISC-V types do not allow.
// Arm runs them with NEON. SSSE3 is left out because every processor that has it and matters has SSE4 too.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
