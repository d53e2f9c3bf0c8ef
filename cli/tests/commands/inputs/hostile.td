// Names that would be a formula, markup or a script if they were not kept as text.
include "schedgen.td"

def Sneaky : SchedPredicate<"@all </script><script>window.hacked = 1</script> `x` <!-- CONTROL">;
def Core : Cpu<"<img src=x onerror='window.hacked = 1'> CONTROL">;

let SchedModel = Core in {
  def "-cmd|' /C calc'!A0 CONTROL" : ProcResource<1>;
  def Fast : SchedWriteRes<[!cast<ProcResource>("-cmd|' /C calc'!A0 CONTROL")]>;
  def Either : SchedWriteVariant<[SchedVar<Sneaky, [Fast]>, SchedVar<NoSchedPred, [Fast]>]>;
}

def "=1+1" : Op<[Either]>;
def "</script><b>`[link](x)" : Op<[Fast]>;
