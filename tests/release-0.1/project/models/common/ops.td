def WriteALU : SchedWrite;
def ADD : Op<[WriteALU]>;
def SUB : Op<[WriteALU]>;
multiclass Units { def _Idle /* for later */ : ProcResource< 1 >; }
