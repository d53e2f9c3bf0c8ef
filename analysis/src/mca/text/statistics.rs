//! The dispatch, scheduler, retire and register-file statistics.

use super::{Page, Rounded};
use crate::mca::hardware::Hardware;
use crate::mca::json::STALLS;
use crate::mca::statistics::Figures;
use crate::mca::{Report, Summary};

pub fn write(page: &mut Page, report: &Report, figures: &Figures, summary: &Summary) {
    if report.views.dispatch_statistics {
        dispatch(page, figures, summary);
    }
    if report.views.scheduler_statistics {
        scheduler(page, figures, report.hardware, summary.cycles);
    }
    if report.views.retire_statistics {
        retire(page, figures, summary.cycles);
    }
    if report.views.register_file_statistics {
        register_files(page, figures, report.hardware);
    }
}

fn percent(part: u64, whole: u64) -> f64 {
    part as f64 / whole.max(1) as f64 * 100.0
}

fn dispatch(page: &mut Page, figures: &Figures, summary: &Summary) {
    const CYCLES_COLUMN: usize = 53;
    const MEANINGS: [&str; STALLS.len()] = [
        "Register unavailable",
        "Retire tokens unavailable",
        "Scheduler full",
        "Load queue full",
        "Store queue full",
        "Static restrictions on the dispatch group",
        "Uncategorised Structural Hazard",
    ];
    let share = |cycles| Rounded(percent(cycles, summary.cycles), 1);
    put!(page, "\n\nDynamic Dispatch Stall Cycles:\n");
    for ((name, stall), meaning) in STALLS.into_iter().zip(MEANINGS) {
        put!(page, "{name:8}- {meaning}:");
        match stall.map_or(0, |stall| summary.stalled(stall)) {
            0 => page.cell(CYCLES_COLUMN, "0\n"),
            cycles => page.cell(CYCLES_COLUMN, format_args!("{cycles}  ({}%)\n", share(cycles))),
        }
    }
    put!(page, "\n\nDispatch Logic - number of cycles where we saw N micro opcodes dispatched:\n");
    put!(page, "[# dispatched], [# cycles]\n");
    for (micro_ops, &cycles) in &figures.dispatched.0 {
        put!(page, " {micro_ops},              {cycles}  ({}%)\n", share(cycles));
    }
}

fn scheduler(page: &mut Page, figures: &Figures, hardware: &Hardware, total_cycles: u64) {
    put!(page, "\n\nSchedulers - number of cycles where we saw N micro opcodes issued:\n");
    put!(page, "[# issued], [# cycles]\n");
    for (micro_ops, &cycles) in &figures.issued.0 {
        put!(page, " {micro_ops},          {cycles}  ({:.1}%)\n", percent(cycles, total_cycles));
    }
    put!(page, "\nScheduler's queue usage:\n");
    if figures.buffers.iter().all(|used| used.highest() == 0) {
        return put!(page, "No scheduler resources used.\n");
    }
    put!(page, "[1] Resource name.\n");
    put!(page, "[2] Average number of used buffer entries.\n");
    put!(page, "[3] Maximum number of used buffer entries.\n");
    put!(page, "[4] Total number of buffer entries.\n\n");
    put!(page, " [1]            [2]        [3]        [4]\n");
    for (resource, used) in hardware.resources.iter().zip(&figures.buffers) {
        if let Some(size @ 1..) = resource.buffer {
            put!(page, "{}", resource.name);
            page.cell(17, (used.average() * 10.0).round() as u64 / 10);
            page.cell(28, used.highest());
            page.cell(39, format_args!("{size}\n"));
        }
    }
}

fn retire(page: &mut Page, figures: &Figures, total_cycles: u64) {
    put!(page, "\n\nRetire Control Unit - number of cycles where we saw N instructions retired:\n");
    put!(page, "[# retired], [# cycles]\n");
    for (instructions, &cycles) in &figures.retired.0 {
        put!(page, " {instructions},");
        page.cell(14, format_args!("{cycles}  ({:.1}%)\n", percent(cycles, total_cycles)));
    }
    let size = figures.reorder_buffer_size;
    let share = |entries| Rounded(percent(entries, size.into()), 1);
    let (most, average) =
        (figures.reorder_buffer.highest(), figures.reorder_buffer.average() as u64);
    put!(page, "\nTotal ROB Entries:                {size}\n");
    put!(page, "Max Used ROB Entries:             {most}  ( {}% )\n", share(most));
    put!(page, "Average Used ROB Entries per cy:  {average}  ( {}% )\n", share(average));
}

fn register_files(page: &mut Page, figures: &Figures, hardware: &Hardware) {
    put!(page, "\n\nRegister File statistics:\n");
    put!(page, "Total number of mappings created:    {}\n", figures.files[0].mappings);
    put!(page, "Max number of mappings used:         {}\n", figures.files[0].most_mappings);
    for (index, (file, used)) in hardware.register_files.iter().zip(&figures.files[1..]).enumerate()
    {
        let Some(size) = file.size else { continue };
        put!(page, "\n*  Register File #{} -- {}:\n", index + 1, file.name);
        put!(page, "   Number of physical registers:     {size}\n");
        put!(page, "   Total number of mappings created: {}\n", used.mappings);
        put!(page, "   Max number of mappings used:      {}\n", used.most_mappings);
        if used.moves > 0 {
            let of_moves =
                |count| format!("{count}  ({}%)", Rounded(percent(count, used.moves), 1));
            put!(page, "   Number of optimizable moves:      {}\n", used.moves);
            put!(
                page,
                "   Number of moves eliminated:       {}\n",
                of_moves(used.eliminated_moves)
            );
            put!(page, "   Number of zero moves:             {}\n", of_moves(used.zero_moves));
            put!(
                page,
                "   Max moves eliminated per cycle:   {}\n",
                used.most_eliminated_in_a_cycle
            );
        }
    }
}
