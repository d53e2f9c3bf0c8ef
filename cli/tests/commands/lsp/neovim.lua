-- Spoils a line, and prints the diagnostic and the line as the server formats it.
local ok, problem = pcall(function()
  local client = vim.lsp.start_client({ cmd = { os.getenv("SCHEDGEN"), "lsp" } })
  vim.lsp.buf_attach_client(0, client)
  vim.api.nvim_buf_set_lines(0, 13, 14, true, { "def:WriteRes<WriteALU,[BigPip]>;" })
  assert(vim.wait(60000, function() return #vim.diagnostic.get(0) > 0 end), "no diagnostic came")
  io.stdout:write(vim.diagnostic.get(0)[1].message:match("[^\n]*"), "\n")

  local params = vim.lsp.util.make_formatting_params({})
  local edits = vim.lsp.buf_request_sync(0, "textDocument/formatting", params, 60000)[client].result
  vim.lsp.util.apply_text_edits(edits, vim.api.nvim_get_current_buf(), "utf-16")
  io.stdout:write(vim.api.nvim_buf_get_lines(0, 13, 14, true)[1], "\n")
end)
if not ok then
  io.stderr:write(problem, "\n")
end
vim.cmd("quitall!")
