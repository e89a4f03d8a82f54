export function StorageRemark({ what }: { what: string }) {
  return (
    <p class="remark" role="alert">
      The browser refuses to store this {what}, so it will be lost when you reload or close the page.
    </p>
  );
}
