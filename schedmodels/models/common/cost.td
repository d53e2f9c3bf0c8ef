// A `WriteRes` on one line, so that a CPU's costs read as a table.
//
// `busy` says how many cycles each of `resources` is held, if that is not one.
class Cost<SchedWrite write, int latency, list<ProcResourceKind> resources, list<int> busy = [],
           int uops = 1> : WriteRes<write, resources> {
  let Latency = latency;
  let ReleaseAtCycles = busy;
  let NumMicroOps = uops;
}

// The same for a write that one CPU has to itself, such as an arm of a variant.
class OwnCost<int latency, list<ProcResourceKind> resources, list<int> busy = [], int uops = 1>
    : SchedWriteRes<resources> {
  let Latency = latency;
  let ReleaseAtCycles = busy;
  let NumMicroOps = uops;
}
