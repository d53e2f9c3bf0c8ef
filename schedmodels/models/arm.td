// The core integer and VFP instructions of 32-bit Arm, on two CPUs that are described by itineraries.
//
// An itinerary lists the units that an instruction holds, cycle by cycle, and the cycle in which
// each operand is written or read. It also shows bypasses and latency adjustments. Each CPU's
// file gives the source of its figures.
include "schedgen.td"

include "arm/classes.td"
include "arm/instructions.td"
include "arm/cortex-a8.td"
include "arm/cortex-a9.td"
